/** The one writer through which jobs change products, and the journal that it keeps. */
@NullMarked
package app.lote.store.change;

import org.jspecify.annotations.NullMarked;
