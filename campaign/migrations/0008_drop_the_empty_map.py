from typing import Any

from django.db import migrations


def drop_the_empty_map(apps: Any, schema_editor: Any) -> None:
    """In 0.1.0, every table game pointed at one edition of a map with no territories."""
    tables = apps.get_model("campaign", "Campaign").objects.exclude(game="")
    digests = set(tables.values_list("edition", flat=True))
    tables.update(edition=None)
    editions = apps.get_model("campaign", "Edition").objects
    editions.filter(pk__in=digests, maps=None, campaigns=None).delete()


class Migration(migrations.Migration):
    dependencies = [("campaign", "0007_tables_have_no_map")]

    operations = [migrations.RunPython(drop_the_empty_map)]
