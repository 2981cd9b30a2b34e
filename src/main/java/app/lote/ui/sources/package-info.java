/** Saved price sources: the list, the editor, and a probe request. */
@NullMarked
package app.lote.ui.sources;

import org.jspecify.annotations.NullMarked;
