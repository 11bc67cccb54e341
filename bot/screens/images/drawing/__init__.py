"""The code that drew the images. The running bot never imports it."""
