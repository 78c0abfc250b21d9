"""Each game on the page: a script that draws and steers it, and the art that the script uses."""
