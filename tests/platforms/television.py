"""A bare window of Chromium 69, as in a television of 2019. It runs in an environment of its own, which has Qt 5.12."""

import sys

from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(sys.argv)
window = QWebEngineView()
window.setHtml("")
window.resize(1280, 720)
window.show()
application.exec()
