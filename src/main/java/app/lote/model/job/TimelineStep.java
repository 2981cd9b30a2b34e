package app.lote.model.job;

import app.lote.text.Message;
import java.time.Instant;

/** One line of a job's timeline: the state that it entered, and why. */
public record TimelineStep(Instant time, JobState state, Message cause) {}
