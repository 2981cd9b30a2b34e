/** Price sources, and what they answer. */
@NullMarked
package app.lote.model.source;

import org.jspecify.annotations.NullMarked;
