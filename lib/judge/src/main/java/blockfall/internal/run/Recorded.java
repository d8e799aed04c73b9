package blockfall.internal.run;

import blockfall.internal.record.Recording;

/** A run, and what it did line by line. */
public record Recorded(Recording recording, Run run) {}
