/** Jobs as values: where each stands, and what it has counted. */
@NullMarked
package app.lote.model.job;

import org.jspecify.annotations.NullMarked;
