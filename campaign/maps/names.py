"""Names that tell the territories of a chart apart."""

from collections import Counter
from itertools import count

from msgspec.structs import replace

from campaign.maps.chart import Chart, Territory


def with_distinct_names(chart: Chart) -> Chart:
    """The chart as it is played. Equal names gain their continent, or else a number.

    The stored chart keeps its author's names, so that it is edited and exported as it was written.
    """
    uses = Counter(t.name for t in chart.territories)
    if len(uses) == len(chart.territories):
        return chart
    uses_in_continent = Counter((t.name, t.continent) for t in chart.territories)
    continents = {c.id: c.name for c in chart.continents}
    taken, numbers = set(uses), {name: count(1) for name in uses}

    def renamed(t: Territory) -> Territory:
        alone = uses_in_continent[t.name, t.continent] == 1
        name = f"{t.name} ({continents[t.continent]})" if alone else t.name
        while name in taken:
            name = f"{t.name} ({next(numbers[t.name])})"
        taken.add(name)
        return replace(t, name=name, label=None)

    territories = tuple(renamed(t) if uses[t.name] > 1 else t for t in chart.territories)
    return replace(chart, territories=territories)
