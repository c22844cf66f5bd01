from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0001_initial")]

    operations = [migrations.RenameField("campaign", "company", "participants_tag")]
