"""The operator's work on everything stored: export, import, rebuild and audit."""
