"""`{% load assets %}` gives templates `{% catalog_url %}`, the address of the scripts' translations."""

from django import template

from heist_service.plumbing.assets import catalog

register = template.Library()
register.simple_tag(catalog.catalog_url)
