package app.lote.ui.today;

import app.lote.model.job.JobStatus;

/** One thing on Today. Two that are equal have the same place on the screen. */
sealed interface Card permits Card.OfJob, NoteCard {
    /** Only the first few cards of a kind are shown at first, so that many of one kind cannot hide another. */
    default Object kind() {
        return getClass();
    }

    record OfJob(JobStatus job) implements Card {
        @Override
        public Object kind() {
            return job.heldWaiting() > 0;
        }
    }
}
