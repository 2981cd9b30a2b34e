/** Upgrades what released versions stored. */
@NullMarked
package app.lote.store.migration;

import org.jspecify.annotations.NullMarked;
