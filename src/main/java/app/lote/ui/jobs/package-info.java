/** How any screen words a job and acts on it. {@link app.lote.ui.jobs.JobTraits} holds what differs by kind of job. */
@NullMarked
package app.lote.ui.jobs;

import org.jspecify.annotations.NullMarked;
