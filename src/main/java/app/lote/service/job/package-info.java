/** Submitting jobs, steering them and reporting on them. */
@NullMarked
package app.lote.service.job;

import org.jspecify.annotations.NullMarked;
