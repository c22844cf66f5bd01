"""Django views: the shells of the live screens, and the pages for print."""
