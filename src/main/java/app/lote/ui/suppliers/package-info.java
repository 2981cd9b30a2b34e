/** The Suppliers place: all suppliers at a glance, and a page for each with its costs, offers and lists. */
@NullMarked
package app.lote.ui.suppliers;

import org.jspecify.annotations.NullMarked;
