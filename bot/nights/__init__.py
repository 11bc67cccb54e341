"""Game nights. They open tables and subscribe to their results, and the tables know no more."""
