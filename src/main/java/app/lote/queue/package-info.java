/** Which job runs, with its retries, its lifetime and a watchdog. It knows no kind of job. */
@NullMarked
package app.lote.queue;

import org.jspecify.annotations.NullMarked;
