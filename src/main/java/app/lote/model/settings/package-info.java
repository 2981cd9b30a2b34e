/** What the user has set. */
@NullMarked
package app.lote.model.settings;

import org.jspecify.annotations.NullMarked;
