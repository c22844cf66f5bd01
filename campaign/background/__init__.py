"""Work that no request waits for: deadlines, reports and forecasts."""
