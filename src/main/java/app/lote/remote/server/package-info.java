/** Reads a folder on an SFTP, FTPS or FTP server. */
@NullMarked
package app.lote.remote.server;

import org.jspecify.annotations.NullMarked;
