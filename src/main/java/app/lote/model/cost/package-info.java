/** What a supplier has raised, lowered, added and dropped, from list to list. */
@NullMarked
package app.lote.model.cost;

import org.jspecify.annotations.NullMarked;
