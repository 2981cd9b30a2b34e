/** Runs one import, or its undo, from wherever it stands to its end or until it is told to stop. */
@NullMarked
package app.lote.engine;

import org.jspecify.annotations.NullMarked;
