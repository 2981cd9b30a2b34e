/** Where a supplier's list comes from, and the owner's mailboxes. */
@NullMarked
package app.lote.ui.origins;

import org.jspecify.annotations.NullMarked;
