"""The play screen's dialogs for notes, the journal, the oracle and exports."""
