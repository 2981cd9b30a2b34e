/** The data folder and the files in it, written so that a crash leaves each whole. */
@NullMarked
package app.lote.store.files;

import org.jspecify.annotations.NullMarked;
