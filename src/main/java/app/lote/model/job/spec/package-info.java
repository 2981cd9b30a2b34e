/** What each kind of job is to do. A spec is stored with its job, as JSON. */
@NullMarked
package app.lote.model.job.spec;

import org.jspecify.annotations.NullMarked;
