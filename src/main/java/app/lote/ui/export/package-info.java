/** The dialogs of an export: what and in which format, then its progress. */
@NullMarked
package app.lote.ui.export;

import org.jspecify.annotations.NullMarked;
