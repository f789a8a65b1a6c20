"""A round, a review or a worksheet, described for its template."""
