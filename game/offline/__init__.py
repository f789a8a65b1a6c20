"""What a device is given in order to play without the server."""
