"""A made puzzle as a link, and the limits that it keeps."""
