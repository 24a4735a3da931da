"""Many games at once, statistics and reports. The commands are the public interface; see docs/lab.md."""
