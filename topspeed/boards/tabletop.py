"""A Pico with a display that lies between the players, and twelve keys for each."""

from topspeed.boards.board import Board

# Every RP2040 and RP2350 board that has these pins under these names, and no `board.DISPLAY`.
# host/install/clones.py lists those that need some of the pins themselves.
_IDS = (
    "raspberry_pi_pico raspberry_pi_pico2 raspberry_pi_pico2_w raspberry_pi_pico_w 0xcb_gemini "
    "archi challenger_rp2040_lora challenger_rp2040_subghz challenger_rp2350_bconnect "
    "challenger_rp2350_wifi6_ble5 cosmo_pico cytron_edu_pico_w cytron_edu_v2_pico_2w "
    "cytron_iriv_io_controller cytron_maker_pi_rp2040 cytron_motion_2350_pro electrolama_minik "
    "hxr_sao_dmm orpheus_pico pimoroni_pga2040 pimoroni_pga2350 pimoroni_pico_dv_base_w "
    "pimoroni_pico_plus2 pimoroni_pico_plus2w pimoroni_picolipo_16mb pimoroni_picolipo_4mb "
    "pimoroni_plasma2040w rfguru_rp2040 solderparty_rp2040_stamp solderparty_rp2350_stamp "
    "solderparty_rp2350_stamp_xl studiolab_picoexpander teenage_engineering_ep2350 "
    "vcc_gnd_yd_rp2040 waveshare_rp2040_lcd_1_28 waveshare_rp2040_one waveshare_rp2040_plus_16mb "
    "waveshare_rp2040_plus_4mb waveshare_rp2040_touch_lcd_1_28 waveshare_rp2040_zero "
    "waveshare_rp2350_lcd_1_28 waveshare_rp2350_one waveshare_rp2350_plus "
    "waveshare_rp2350_touch_lcd_1_28 waveshare_rp2350_zero weact_studio_pico "
    "weact_studio_pico_16mb weact_studio_rp2350b_core weenoisemakers_noisenugget wisdpi_ardu2040m "
    "wisdpi_tiny_rp2040 wiznet_w5100s_evb_pico wiznet_w5100s_evb_pico2 wiznet_w5500_evb_pico "
    "wiznet_w5500_evb_pico2 "
)


class Tabletop(Board):
    ids = tuple(_IDS.split())
    title = "Raspberry Pi Pico"
    chip = "rp2040"
    pins = "25:LED 26:A0,GP26_A0 27:A1,GP27_A1 28:A2,GP28_A2 29:A3 " + " ".join(
        f"{number}:GP{number}" for number in range(29)
    )

    display = "st7789"
    displays: tuple[str, ...] = ("st7789", "ili9341")
    display_sck = "GP10"
    display_mosi = "GP11"
    display_dc = "GP8"
    display_cs = "GP9"
    display_reset = "GP12"
    display_backlight = "GP13"

    white_lines = ("GP0", "GP1", "GP4")
    white_columns = ("GP5", "GP6", "GP7", "GP14")
    black_lines = ("GP18", "GP19", "GP20")
    black_columns = ("GP21", "GP22", "GP26", "GP27")

    led_pin = "GP28"
    led_count = 16
    piezo_pin: str | None = "GP16"


BOARD = Tabletop
