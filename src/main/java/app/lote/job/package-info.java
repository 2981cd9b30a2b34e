/** What the queue and a kind of job know of each other. Each kind has a subpackage. */
@NullMarked
package app.lote.job;

import org.jspecify.annotations.NullMarked;
