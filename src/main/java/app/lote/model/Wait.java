package app.lote.model;

import java.time.Instant;

/** A deliberate pause: what it is for, and when Lote tries again. */
public record Wait(Message what, Instant until) {}
