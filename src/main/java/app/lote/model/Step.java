package app.lote.model;

import java.time.Instant;

/** One line of an import's timeline: the state that it entered, and why. */
public record Step(Instant time, ImportState state, Message cause) {}
