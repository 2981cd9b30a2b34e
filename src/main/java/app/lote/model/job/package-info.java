/** Jobs as values: what each is to do, where it stands, and what it has counted. */
@NullMarked
package app.lote.model.job;

import org.jspecify.annotations.NullMarked;
