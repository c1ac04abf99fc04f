"""A stand-in for the two things that a lab asks of Colab. Put tests/colab on a kernel's PYTHONPATH.

The notebook in the browser is the file named by $COLAB_NOTEBOOK, and downloads are copied into the
folder $COLAB_DOWNLOADS. Without the file the request times out; without the folder downloads fail.
"""
