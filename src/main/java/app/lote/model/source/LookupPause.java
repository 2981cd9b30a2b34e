package app.lote.model.source;

import app.lote.text.Message;
import java.time.Instant;

/** A deliberate pause: what it is for, and when Lote tries again. */
public record LookupPause(Message what, Instant until) {}
