"""Move the state to the end of an entry, so that SQLite reaches the rest without reading it."""

from django.db import migrations, models

ONE_HISTORY = models.UniqueConstraint(fields=["campaign", "step"], name="one_history")


class Migration(migrations.Migration):
    dependencies = [("campaign", "0011_members")]
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveField("entry", "state"),
                migrations.AddField("entry", "state", models.TextField()),
            ]
        ),
        # To change a constraint, SQLite copies the table, with its columns in their new order.
        migrations.RemoveConstraint("entry", ONE_HISTORY.name),
        migrations.AddConstraint("entry", ONE_HISTORY),
    ]
