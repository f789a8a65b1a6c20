"""Who is playing, their stored rounds, uploads and records."""
