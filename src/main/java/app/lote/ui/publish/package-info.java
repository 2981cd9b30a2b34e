/** The review of what is to be sent to a shop. */
@NullMarked
package app.lote.ui.publish;

import org.jspecify.annotations.NullMarked;
