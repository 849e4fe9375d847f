/** The entry point, which chooses between the window and the command line. */
package gcworkbench;
