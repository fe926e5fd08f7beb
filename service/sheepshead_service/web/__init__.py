"""The pages. They are static, and use only the public API."""

from flask import Blueprint

pages = Blueprint("pages", __name__, static_folder="static", static_url_path="/static")
