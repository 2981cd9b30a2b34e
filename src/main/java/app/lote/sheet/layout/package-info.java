/** Works out how a sheet is read: its header, its columns and its decimal mark. */
@NullMarked
package app.lote.sheet.layout;

import org.jspecify.annotations.NullMarked;
