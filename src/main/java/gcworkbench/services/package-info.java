/** Puts together the services that the window and the command line share. */
package gcworkbench.services;
