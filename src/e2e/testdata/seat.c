/* A weston module that gives its headless backend a seat, as every real desktop has. */
#include <stdlib.h>

void weston_seat_init(void *seat, void *compositor, const char *name);

int wet_module_init(void *compositor, int *argc, char **argv)
{
	/* More than struct weston_seat needs, which spares the tests weston's headers. */
	weston_seat_init(calloc(1, 1 << 16), compositor, "test");
	return 0;
}
