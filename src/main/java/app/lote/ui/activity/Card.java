package app.lote.ui.activity;

import app.lote.model.job.JobStatus;

/** One thing on Today. Two that are equal have the same place on the screen. */
sealed interface Card permits Card.OfJob, NoteCard {
    record OfJob(JobStatus job) implements Card {}
}
