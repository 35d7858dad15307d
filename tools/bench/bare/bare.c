/* The least that an SDL program can do for a key: fill a rectangle of its
 * fullscreen window with one colour, and show it. The bench times it beside
 * the games, as their limit. A fills a small rectangle, Q a quarter of the 4:3
 * picture, and B all of it; X quits. */
#include <SDL.h>

static void fill(SDL_Window *window, SDL_Rect rect) {
	static unsigned char grey;
	SDL_Surface *surface = SDL_GetWindowSurface(window);
	grey += 85;
	for (int y = rect.y; y < rect.y + rect.h; y++)
		memset((char *)surface->pixels + y * surface->pitch + rect.x * 4, grey, rect.w * 4);
	SDL_UpdateWindowSurfaceRects(window, &rect, 1);
}

int main(void) {
	SDL_DisplayMode screen;
	SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
	if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_GetDesktopDisplayMode(0, &screen) != 0)
		return 1;
	SDL_StopTextInput();
	SDL_Window *window = SDL_CreateWindow("bare", 0, 0, screen.w, screen.h, SDL_WINDOW_FULLSCREEN_DESKTOP);
	int height = screen.h, width = height * 4 / 3, left = (screen.w - width) / 2;
	SDL_Rect small = {screen.w / 2, height / 2, 64, 64}, quarter = {left, 0, width / 2, height / 2}, whole = {left, 0, width, height};
	for (SDL_Event event; window && SDL_WaitEvent(&event);) {
		if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED) {
			fill(window, whole);
			fill(window, small); /* a first picture is told by its two colours */
		}
		if (event.type == SDL_QUIT)
			return 0;
		switch (event.type == SDL_KEYDOWN ? event.key.keysym.sym : 0) {
		case SDLK_a: fill(window, small); break;
		case SDLK_q: fill(window, quarter); break;
		case SDLK_b: fill(window, whole); break;
		case SDLK_x: return 0;
		}
	}
	return 1;
}
