/**
 * Brings old data to the present format, one format at a time. All that knows an old format is here, in types that are
 * frozen: they follow what a released version stored, and never the types that Lote works with today.
 */
@NullMarked
package app.lote.store.migration;

import org.jspecify.annotations.NullMarked;
