package app.lote.model.source;

import app.lote.text.Message;
import java.time.Instant;

/** A wait for a price source or a shop: what it is for, and when Lote tries again. */
public record ServicePause(Message what, Instant until) {}
